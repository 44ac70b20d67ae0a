const judgeLoad = (require, module, exports) => { {code}
;return () => {call};
};

function judgeMethod(owner, name) {
    const object = name in owner ? owner : new owner();
    return object[name].bind(object);
}

{
    const [source, readers] = process.argv.slice(2);
    let words, method;
    const list = (item) => Array.from({ length: input.number() }, item);
    const input = {
        text: () => words.pop(),
        number: () => Number(words.pop()),
        numbers: () => list(input.number),
        lists: () => list(input.numbers),
        texts: () => list(input.text),
    };
    const print = process.stdout.write.bind(process.stdout);
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
        words = line.trim().split(" ").reverse();
        try {
            method = method || judgeLoad(require("module").createRequire(source), { exports: {} }, {});
            for (let calls = input.number(); calls > 0; calls--) {
                const values = readers.split(",").map((reader) => input[reader]());
                print(`\n<<result>>${method()(...values)}\n`);
            }
        } catch (error) {
            console.error(String((error && error.stack) || error).split(__filename).join(source));
            print("\n<<threw>>\n");
        }
        print("<<done>>");
    });
}
