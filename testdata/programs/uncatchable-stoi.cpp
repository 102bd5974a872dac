#include <bits/stdc++.h>
using namespace std;
int main() {
    try {
        cout << stoi("--");
    } catch (...) {
        cout << "end";
    }
}
