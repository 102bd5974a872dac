#include <bits/stdc++.h>
using namespace std;
int table[3][4], row[3] = {3, 1, 2};
int main() {
    int n;
    cin >> n;
    fill(table[0], table[n], 7);
    sort(&row[0], &row[n]);
    int *end = row + n;
    cout << max(row[n - 1], table[n - 1][n]) << end[-1] << row[0]++ << '\n';
}
