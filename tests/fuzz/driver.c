/* libFuzzer's way in. */
#include <stddef.h>
#include <stdint.h>

/* The build defines this name as one of the targets. */
void fuzz_target(const char *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    fuzz_target((const char *)bytes, length);
    return 0;
}
