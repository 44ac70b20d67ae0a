#include <bits/stdc++.h>
using namespace std;

#ifdef JUDGE_CHECKS
// AddressSanitizer calls these two functions. We report only accesses out of bounds, in one line.
// A stack overflow is left to crash as it would without the sanitizer.
extern "C" {
const char* __asan_default_options() {
    return "detect_leaks=0:detect_container_overflow=0:alloc_dealloc_mismatch=0:"
           "new_delete_type_mismatch=0:quarantine_size_mb=16:handle_segv=0";
}
const char* __asan_get_report_description();
void* __asan_get_report_pc();
void __sanitizer_symbolize_pc(void* pc, const char* format, char* text, size_t size);
void __asan_on_error() {
    const char* fault = __asan_get_report_description();
    if (strstr(fault, "flow") || strstr(fault, "use-after") || strstr(fault, "unknown-crash")) {
        fprintf(stderr, "AddressSanitizer found an access out of bounds (%s)", fault);
        char place[500] = "";
        __sanitizer_symbolize_pc(__asan_get_report_pc(), "%S", place, sizeof place);
        fprintf(stderr, " at %s\n", place);
    }
    _Exit(1);
}
}

// With JUDGE_PROBE set, the program exits before any of the class's code runs. That shows judge
// whether the sanitizer can start on this machine.
static bool judge_is_probing = getenv("JUDGE_PROBE") && (_Exit(0), true);
#endif

namespace judge_driver {
struct Input {
    stringstream words;
    // This avoids `cin`, since a class may change how that is buffered.
    bool next_line() {
        string line;
        for (int byte; (byte = getchar()) != EOF && byte != '\n';) line += char(byte);
        words.clear();
        words.str(line);
        return !line.empty();
    }
    string text() { string word; words >> word; return word; }
    int number() { return stoi(text()); }
    template <class T> vector<T> list(T (Input::*item)()) {
        vector<T> items(number());
        for (T& each : items) each = (this->*item)();
        return items;
    }
    vector<int> numbers() { return list(&Input::number); }
    vector<vector<int>> lists() { return list(&Input::numbers); }
    vector<string> texts() { return list(&Input::text); }
} input;

template <class Class> unique_ptr<Class> make() { return make_unique<Class>(); }

// The call goes through a constructor, because C++ evaluates arguments from left to right only
// within braces, and each argument is read from the input.
struct Case {
    template <class Method, class... Each> Case(Method method, Each&&... each) {
        auto result = method(each...);
        fflush(stdout);
        cout << "\n<<result>>" << result << endl;
    }
};

template <class Method> void run(Method method) {
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    while (input.next_line()) {
        for (int calls = input.number(); calls > 0; calls--) Case{method, {arguments}};
        cout << "<<done>>" << flush;
        fflush(stdout);
    }
}
}

#line 1 "{quoted_typed}"
{code}
#line 1 "driver"
int main() { judge_driver::run([](auto&... each) { return {call}(each...); }); }
