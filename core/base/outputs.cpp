#include "core/base/outputs.h"

#include "core/base/error.h"
#include "core/base/folders.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>

namespace sweepscope {
namespace {

namespace fs = std::filesystem;

bool has_input_extension(const fs::path& path) {
    constexpr std::array<std::string_view, 9> extensions{".dat", ".sql", ".json", ".gz", ".zip",
                                                         ".7z",  ".bz2", ".xz",   ".zst"};
    return std::ranges::count(extensions, extension_of(path)) > 0;
}

/// As it is spelled, or once its links are followed.
bool lies_below(const fs::path& file, const fs::path& folder) {
    std::error_code ignored;
    for (fs::path path : {fs::absolute(file, ignored).lexically_normal(), fs::canonical(file, ignored)}) {
        while (path.has_relative_path()) {
            path = path.parent_path();
            if (fs::equivalent(path, folder, ignored)) {
                return true;
            }
        }
    }
    return false;
}

/// Permissions cannot tell: a disk may be read-only, and Windows has lists of its own.
void check_takes_files(const fs::path& folder, const fs::path& output) {
    const fs::path probe = folder / fmt::format(".sweepscope-{:08x}.tmp", std::random_device{}());
    if (!std::ofstream(probe)) {
        fail("{}: cannot be written: {}", to_utf8(output), std::generic_category().message(errno));
    }
    std::error_code ignored;
    fs::remove(probe, ignored);
}

void check_output_file(const fs::path& output, const Paths& inputs) {
    if (is_dat(output)) {
        fail("{}: is a dat, and is never replaced; write somewhere else", to_utf8(output));
    }
    check_not_an_input(output, inputs);
    std::error_code ignored;
    const fs::file_status status = fs::status(output, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        fail("{}: cannot be written: it is not an ordinary file", to_utf8(output));
    }
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        fail("{}: cannot be written: it is read-only", to_utf8(output));
    }
    check_takes_files(real_path_of(output).parent_path(), output);
}

} // namespace

bool looks_like_dat(std::string_view head) {
    // The header moved with Throne of Destiny.
    return std::ranges::any_of(std::array<std::size_t, 2>{0x140, 0x12C}, [head](std::size_t offset) {
        return offset < head.size() && head.substr(offset).starts_with(std::string_view("BT\0\0", 4));
    });
}

bool is_dat(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && (extension_of(path) == ".dat" || looks_like_dat(read_head(path)));
}

bool is_own_output(const fs::path& path) {
    return read_head(path, 512).find("\"sweepscope-") != std::string::npos;
}

Paths input_files(const Paths& paths) {
    Paths files;
    for (const fs::path& path : paths) {
        if (std::error_code ignored; !fs::is_directory(path, ignored)) {
            files.push_back(path);
            continue;
        }
        for (FoundFile& file : files_below(path).files) {
            if (has_input_extension(file.path)) {
                files.push_back(std::move(file.path));
            }
        }
    }
    return files;
}

void check_not_an_input(const fs::path& output, const Paths& inputs) {
    std::error_code ignored;
    if (!fs::is_regular_file(output, ignored)) {
        return;
    }
    for (const fs::path& input : inputs) {
        if (fs::equivalent(output, input, ignored) || (fs::is_directory(input, ignored) && lies_below(output, input) &&
                                                       has_input_extension(output) && !is_own_output(output))) {
            fail("{}: is one of the inputs, and is never replaced; write somewhere else", to_utf8(output));
        }
    }
}

void check_outputs(const Paths& outputs, const Paths& inputs) {
    Paths taken;
    for (const fs::path& output : outputs) {
        if (output.empty()) {
            continue;
        }
        check_output_file(output, inputs);
        if (std::ranges::find(taken, real_path_of(output)) != taken.end()) {
            fail("{}: is named for two outputs, and one would replace the other", to_utf8(output));
        }
        taken.push_back(real_path_of(output));
    }
}

fs::path nearest_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::path nearest = fs::absolute(folder, ignored);
    while (!fs::exists(nearest, ignored) && nearest.has_relative_path()) {
        nearest = nearest.parent_path();
    }
    if (!fs::is_directory(nearest, ignored)) {
        fail("{}: is not a folder", to_utf8(nearest));
    }
    return nearest;
}

void check_output_folder(const fs::path& folder) {
    if (!folder.empty()) {
        check_takes_files(nearest_folder(folder), folder);
    }
}

} // namespace sweepscope
