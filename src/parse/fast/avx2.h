/**
 * @file
 * What the readers that use AVX2 share.
 */
#ifndef BINGO_AVX2_H
#define BINGO_AVX2_H

#if defined(__x86_64__) && defined(__GNUC__)
/** Defined where the AVX2 readers are compiled. Whether they can run is a separate question. */
#define HAS_AVX2_READER

/** Only functions with this mark may use AVX2, so the program starts on a processor without it. */
#define AVX2 __attribute__((target("avx2")))
#endif

#endif
