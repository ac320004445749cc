/* libFuzzer's way in. The build names the target. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) // NOLINT(readability-identifier-naming)
{
    TARGET((const char *)bytes, length);
    return 0;
}
