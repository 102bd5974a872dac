#include <bits/stdc++.h>
using namespace std;
struct Node { int days; };
Node *volatile best;
int main() { cout << best->days; }
