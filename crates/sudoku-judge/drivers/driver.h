// What the drivers for C and C++ share. It comes before the solution.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
#include <unistd.h>
#else
// All of unistd.h would take plain words such as `read` away from the solution.
int dup(int);
unsigned alarm(unsigned);
#endif

static FILE* judge_requests;

// This runs before the solution's own initialisers, which find standard input empty.
__attribute__((constructor(101))) static void judge_take_standard_input(void) {
    judge_requests = fdopen(dup(0), "r");
    if (!freopen("/dev/null", "r", stdin) && !freopen("NUL", "r", stdin)) abort();
}

#define dup judge_own_dup

static void judge_loaded(int argc, char** argv) {
    fputs("\036!", stdout);
    fputs("\036!", stderr);
    fflush(NULL);
    if (argc < 2 || strcmp(argv[1], "watch") != 0) return;
#ifdef SIGALRM
    // The sanitizer reports an abort with a stack trace, so let the alarm be one.
    struct sigaction on_abort;
    sigaction(SIGABRT, NULL, &on_abort);
    sigaction(SIGALRM, &on_abort, NULL);
    alarm(1);
#else
    exit(0);
#endif
}

#ifdef __cplusplus
extern "C" {
#endif
// LeetCode does not mind leaks. Freed memory is held back only briefly, since it counts towards the cap.
#define JUDGE_OPTIONS "detect_leaks=0:handle_abort=1:quarantine_size_mb=32"
#ifdef JUDGE_ZEROS
// In this build, whatever is never initialised holds zeros, on the heap too.
const char* __asan_default_options(void) { return JUDGE_OPTIONS ":malloc_fill_byte=0"; }
#else
const char* __asan_default_options(void) { return JUDGE_OPTIONS; }
#endif
const char* __ubsan_default_options(void) { return "halt_on_error=1:print_stacktrace=1"; }
#ifdef __cplusplus
}
#endif
