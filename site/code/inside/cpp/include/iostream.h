// After sync_with_stdio(false), GCC's cin and cout have buffers of their own, and a program that also uses stdio goes wrong.
// libc++ ignores the call, so it is done here.
#pragma once
#include_next <iostream>
#include <sys/types.h> // for uint, which GCC's brings too

extern "C" long __hopblast_read(int, void *, unsigned long) __asm__("read");
extern "C" long __hopblast_write(int, const void *, unsigned long) __asm__("write");

struct __hopblast_buffer : std::streambuf {
  char __bytes[8192];

  int underflow() override {
    long __size = __hopblast_read(0, __bytes, sizeof __bytes - 1);
    if (__size <= 0) return EOF;
    setg(__bytes, __bytes, __bytes + __size);
    return (unsigned char)*__bytes;
  }
  int sync() override {
    if (pptr() > pbase()) __hopblast_write(1, pbase(), pptr() - pbase());
    setp(pbase(), epptr());
    return 0;
  }
  int overflow(int __char) override {
    sync();
    setp(__bytes, __bytes + sizeof __bytes - 1);
    return __char == EOF ? 0 : sputc(__char);
  }
};

inline std::streambuf *__hopblast_out;

// run.js calls it, to keep what a program has printed.
extern "C" [[gnu::used, clang::export_name("flush_cout")]] inline void __hopblast_flush() {
  if (__hopblast_out) __hopblast_out->pubsync();
}

inline bool __hopblast_sync(bool __on = true) {
  if (!__on && !__hopblast_out) {
    std::cin.rdbuf(new __hopblast_buffer);
    std::cout.rdbuf(__hopblast_out = new __hopblast_buffer);
  }
  return __on;
}
#define sync_with_stdio(...) sync_with_stdio(__hopblast_sync(__VA_ARGS__))
