#include <bits/stdc++.h>
using namespace std;
char row[200];
int span, ranges;
int main() {
    cin >> (row + 1);
    span = ranges = 2;
    cout << row + 1 << span << '\n';
}
