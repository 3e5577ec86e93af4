#include "core/tools/audit/world_files.h"

#include "core/model/scenario/world_files.h"

#include <zlib.h>

#include <fstream>

namespace sweepscope::audit {

namespace fs = std::filesystem;

Paths world_files(const OpenedWorld& world) {
    const WorldSource& source = world.source;
    Paths content = source.sql;
    content.insert(content.end(), {source.dumps, source.scene.empty() ? fs::path() : world.scenes_path});
    Paths files = dat_files(source);
    std::ranges::copy_if(input_files(content), std::back_inserter(files), [](const fs::path& file) {
        std::error_code ignored;
        return fs::is_regular_file(file, ignored) && extension_of(file) != ".dat" && !is_own_output(file);
    });
    return files;
}

std::string digest_of_world(const OpenedWorld& world) {
    const Paths files = world_files(world);
    std::vector<char> buffer(std::size_t{1} << 20U);
    uLong sum = 0;
    std::uintmax_t bytes = 0;
    for (const fs::path& path : files) {
        std::ifstream file(path, std::ios::binary);
        while (const std::streamsize got = file.read(buffer.data(), std::ssize(buffer)).gcount()) {
            sum = crc32(sum, reinterpret_cast<const Bytef*>(buffer.data()), static_cast<uInt>(got));
            bytes += static_cast<std::uintmax_t>(got);
        }
    }
    return fmt::format("{} {} {:08X}", files.size(), bytes, sum);
}

} // namespace sweepscope::audit
