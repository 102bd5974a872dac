#include <bits/stdc++.h>
using namespace std;
__attribute__((noinline)) unsigned mix(unsigned seed) {
    volatile unsigned kept[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    for (unsigned i = 0; i < 300000000; i++) seed = seed * 31 + kept[i & 7];
    return seed;
}
int main() {
    printf("waits in the buffer ");
    printf("%u\n", mix(getchar()));
}
