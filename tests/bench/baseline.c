/* The work of compute.prg in plain C: the limit for compiled cartridges, and the unit of targets.tsv.
   cc -O2 baseline.c && ./a.out  prints milliseconds per frame, then the running total. */
#include <stdio.h>
#include <time.h>

enum { FRAMES = 2000, SIEVE = 20000 };
static int composite[SIEVE], total;

static void frame(void) {
    for (int i = 0; i < SIEVE; i++) composite[i] = 0;
    for (int i = 2; i < SIEVE; i++) {
        if (composite[i]) continue;
        total++;
        for (int j = i + i; j < SIEVE; j += i) composite[j] = 1;
    }
    for (int py = 0; py < 50; py++) {
        for (int px = 0; px < 80; px++) {
            int cr = px * 154 - 8192 + (total & 15), ci = py * 164 - 4096, zr = 0, zi = 0, n = 0;
            for (; n < 64 && zr * zr + zi * zi < 67108864; n++) {
                int t = ((zr * zr - zi * zi) >> 12) + cr;
                zi = ((zr * zi) >> 11) + ci;
                zr = t;
            }
            total += n;
        }
    }
}

int main(void) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (int i = 0; i < FRAMES; i++) frame();
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%.4f %d\n", ((end.tv_sec - start.tv_sec) * 1e3 + (end.tv_nsec - start.tv_nsec) / 1e6) / FRAMES, total);
}
