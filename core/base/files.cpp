#include "core/base/files.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sweepscope {
namespace {

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

#ifdef _WIN32
std::FILE* create_file(const std::filesystem::path& path) {
    return _wfopen(path.c_str(), L"wb");
}

bool reach_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// The one permission here is "read-only", which refuses the save, and would keep the temporary from being removed.
void pass_on_permissions(const std::filesystem::path& /*path*/, std::filesystem::perms /*permissions*/) {}
#else
std::FILE* create_file(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "wb");
}

bool reach_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void pass_on_permissions(const std::filesystem::path& path, std::filesystem::perms permissions) {
    std::error_code ignored;
    std::filesystem::permissions(path, permissions, ignored);
}
#endif

std::error_code write_durably(const std::filesystem::path& path, std::string_view bytes) {
    std::FILE* file = create_file(path);
    if (!file) {
        return last_system_error();
    }
    const bool written = (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                         std::fflush(file) == 0 && reach_disk(file);
    const std::error_code cause = written ? std::error_code() : last_system_error();
    return std::fclose(file) != 0 && written ? last_system_error() : cause;
}

} // namespace

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string extension_of(const std::filesystem::path& path) {
    return to_lower(to_utf8(path.extension()));
}

std::filesystem::path real_path_of(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? path : real;
}

std::string read_head(const std::filesystem::path& path, std::size_t count) {
    std::string head(count, '\0');
    head.resize(std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount());
    return head;
}

std::string read_file(const std::filesystem::path& path, std::uintmax_t limit) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        fail("{}: is a folder, not a file", to_utf8(path));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        fail("{}: cannot be opened: {}", to_utf8(path), last_system_error().message());
    }
    // A pipe has no size, so the limit is checked while reading as well.
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    bool too_large = !error && size > limit;
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    while (!too_large && file.read(chunk.data(), chunk.size()).gcount() > 0) {
        bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        too_large = bytes.size() > limit;
    }
    if (too_large) {
        fail("{}: is larger than the limit of {} MiB", to_utf8(path),
             format_number(static_cast<double>(limit) / 0x1p20));
    }
    if (file.bad()) {
        fail("{}: cannot be read: {}", to_utf8(path), last_system_error().message());
    }
    return bytes;
}

std::string read_text_file(const std::filesystem::path& path, std::uintmax_t limit) {
    std::string text = decode_text(read_file(path, limit));
    if (const auto cause = why_binary(text)) {
        fail("{}: {}", to_utf8(path), *cause);
    }
    return text;
}

void write_file_atomically(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    const auto status = std::filesystem::status(path, ignored);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
        fail("{}: cannot be written: it is not an ordinary file", to_utf8(path));
    }
    // Saving through a link replaces the file that it names, not the link.
    const auto target = std::filesystem::exists(status) ? std::filesystem::canonical(path) : path;
    const auto temporary = target.parent_path() / fmt::format(".sweepscope-{:08x}.tmp", std::random_device{}());
    std::error_code error = write_durably(temporary, bytes);
    if (!error) {
        if (std::filesystem::exists(status)) {
            pass_on_permissions(temporary, status.permissions());
        }
        std::filesystem::rename(temporary, target, error);
    }
    if (error) {
        std::filesystem::remove(temporary, ignored);
        fail("{}: cannot be written: {}", to_utf8(path), error.message());
    }
}

} // namespace sweepscope
