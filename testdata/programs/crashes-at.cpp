#include <bits/stdc++.h>
using namespace std;
int main() { cout << vector<int>(3).at(getchar()); }
