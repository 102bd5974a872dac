#pragma GCC optimize("O3")
#pragma GCC target("avx2")
#include <stdio.h>
#include <string.h>
char line[200];
int main(void) {
    scanf("%s", line);
    puts(line);
    for (register int c; (c = getchar_unlocked()) != '\n' && c != EOF;) putchar(c);
    while (fgets(line, sizeof line, stdin)) printf("%3d %s", (int)strlen(line), line);
    printf("%lld %.3f %.2Lf %e\n", 1LL << 60, 2.0 / 3, 1.5L, 12345.678);
    return 0;
}
