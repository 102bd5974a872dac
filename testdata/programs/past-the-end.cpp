#include <bits/stdc++.h>
using namespace std;
int table[3][4], cube[3][3][3], row[3] = {3, 1, 2};
int main() {
    int n;
    cin >> n;
    fill(table[0], table[n], 7);
    fill(table[0], table[0] + n * 4, 8);
    fill(cube[0][0], cube[n][0], 9);
    fill(table[0], table[0] + 12, 6);
    fill(cube[0][0], cube[3][0], 5);
    sort(&row[0], &row[n]);
    int *end = row + n;
    cout << max(row[n - 1], table[n - 1][n]) << cube[n - 1][2][2] << end[-1] << row[0]++ << '\n';
}
