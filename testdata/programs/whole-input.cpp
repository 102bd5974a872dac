#include <cstdio>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
int main() {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    setrlimit(RLIMIT_STACK, &stack);
    struct stat file;
    fstat(0, &file);
    char *all = (char *)mmap(nullptr, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    write(1, all, file.st_size);
    char start[8] = {};
    read(0, start, 7);
    printf("%s %d %d\n", start, isatty(0), isatty(1));
}
