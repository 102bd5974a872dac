#include <bits/stdc++.h>
using namespace std;
int main() { thread([] { cout << 1; }).join(); }
