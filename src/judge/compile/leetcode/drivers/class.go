package main; import (judgeBufio "bufio"; judgeFmt "fmt"; judgeOs "os"); {imports}{code}

{uses}
type judgeInput struct{ words *judgeBufio.Reader }

func (input judgeInput) text() (word string) { judgeFmt.Fscan(input.words, &word); return }
func (input judgeInput) number() (value int) { judgeFmt.Fscan(input.words, &value); return }
func (input judgeInput) numbers() []int      { return judgeList(input.number(), input.number) }
func (input judgeInput) lists() [][]int      { return judgeList(input.number(), input.numbers) }
func (input judgeInput) texts() []string     { return judgeList(input.number(), input.text) }

func judgeList[T any](length int, item func() T) []T {
	items := make([]T, length)
	for at := range items {
		items[at] = item()
	}
	return items
}

func main() {
	input := judgeInput{judgeBufio.NewReader(judgeOs.Stdin)}
	for calls := input.number(); calls > 0; calls = input.number() {
		for ; calls > 0; calls-- {
			judgeFmt.Printf("\n<<result>>%v\n", {call}({arguments}))
		}
		judgeFmt.Print("<<done>>")
	}
}
