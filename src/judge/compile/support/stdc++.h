// GCC's <bits/stdc++.h> if there is one. Otherwise, as on a Mac, this includes the standard headers.
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#elif !defined(JUDGE_STANDARD_HEADERS)
#define JUDGE_STANDARD_HEADERS
#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <valarray>
#include <variant>
#include <vector>
// Two of GCC's own functions that contest programs lean on.
namespace std {
template <class T> T judge_gcd(T a, T b) { return b ? judge_gcd<T>(b, a % b) : a; }
constexpr int __lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}
#define __gcd judge_gcd
#endif
