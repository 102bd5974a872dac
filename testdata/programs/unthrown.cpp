#include <bits/stdc++.h>
using namespace std;
struct Shape { virtual ~Shape() {} virtual int sides() const = 0; };
struct Square : Shape { int sides() const override { return 4; } };
int main() {
    try {
        unique_ptr<Shape> shape = make_unique<Square>();
        function<int(int)> depth = [&](int n) { return n ? 1 + depth(n - 1) : shape->sides(); };
        cout << depth(1000) << stoi("12") << regex_match("ab", regex("a.")) << fixed << setprecision(2) << 1.005 << '\n';
    } catch (const exception &error) {
        cout << error.what();
    }
}
