#include <bits/stdc++.h>
using namespace std;
int runs, table[5000][5000], *middle = table[2500];
struct Last { ~Last() { cout << "last\n"; } } last;
int main() {
    atexit([] { puts("at exit"); });
    cout << ++runs << ++table[4999][4999] << ++middle[getchar()] << table[2500]['3'] << '\n';
    exit(0);
}
