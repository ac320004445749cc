#include "store/file.h"

#include "store/disk.h"

#include <errno.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit, struct buffer *out, struct diagnostics *diagnostics)
{
    int fd = disk_open(path);
    int error = fd < 0 ? errno : disk_read(fd, limit, out);
    if (fd >= 0)
        close(fd);
    struct place place = {.file = path};
    if (error == EFBIG)
        diag_error(diagnostics, place, "the file is larger than the limit of %zu MiB", limit >> 20);
    else if (error)
        diag_error(diagnostics, place, "cannot read it: %s", disk_error(error));
    return !error;
}

enum written file_write(const char *path, const char *bytes, size_t length, enum overwrite overwrite,
                        struct diagnostics *diagnostics)
{
    int fd = -1;
    int error = disk_replace(path, bytes, length, overwrite, &fd);
    if (error == EEXIST)
        return WRITE_EXISTS;
    if (error) {
        diag_error(diagnostics, (struct place){.file = path}, "cannot write it: %s", disk_error(error));
        return WRITE_FAILED;
    }
    close(fd);
    return WRITTEN;
}
