// Takes the place of libc++'s own, so that a failed check of the library is told to run.js. Two calls that were merged would share a line.
#pragma once
extern "C" [[noreturn, clang::nomerge]] void __hopblast_misuse(const char *message);
#define _LIBCPP_ASSERTION_HANDLER(message) __hopblast_misuse(message)
