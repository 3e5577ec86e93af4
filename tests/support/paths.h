// Where tests find their data, and a scratch folder for what they write.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace sweepscope::test {

std::filesystem::path source_directory();

/// tests/reference: the cases, and the digests, places and faults of the demo world.
std::filesystem::path reference_directory();

/// A file or folder of ../shared beside the checkout. It holds users' files, so a test skips when it is absent.
std::optional<std::filesystem::path> shared_path(std::string_view relative);

/// A program of this build, such as "sweepscope-cli".
std::filesystem::path program_path(std::string_view name);

/// An empty folder that is removed with this object. Its name has a space and a non-ASCII letter, as users' do.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, making its folders, and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

} // namespace sweepscope::test
