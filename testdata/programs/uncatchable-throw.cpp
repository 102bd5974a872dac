#include <bits/stdc++.h>
using namespace std;
int main() {
    try {
        throw 7;
    } catch (int days) {
        cout << days;
    }
}
