#include <bits/stdc++.h>
using namespace std;
int main() { throw runtime_error("no route"); }
