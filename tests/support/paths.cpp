#include "tests/support/paths.h"

#include "core/base/files.h"
#include "core/base/resources.h"

#include <fmt/format.h>

#include <random>

namespace sweepscope::test {

std::filesystem::path source_directory() {
    return path_from_utf8(SWEEPSCOPE_SOURCE_DIR);
}

std::filesystem::path reference_directory() {
    return source_directory() / "tests" / "reference";
}

std::optional<std::filesystem::path> shared_path(std::string_view relative) {
    auto path = source_directory().parent_path() / "shared" / path_from_utf8(relative);
    return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

std::filesystem::path program_path(std::string_view name) {
    const auto self = executable_path();
    return (self.parent_path().parent_path() / "bin" / name).replace_extension(self.extension());
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            path_from_utf8(fmt::format("sweepscope tést {:08x}", std::random_device{}()))) {
    std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view content) const {
    auto file = path_ / path_from_utf8(name);
    std::filesystem::create_directories(file.parent_path());
    write_file_atomically(file, content);
    return file;
}

} // namespace sweepscope::test
