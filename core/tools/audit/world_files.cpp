#include "core/tools/audit/world_files.h"

#include "core/base/files.h"
#include "core/base/resources.h"

#include <zlib.h>

#include <fstream>
#include <set>

namespace sweepscope::audit {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, to_lower(to_utf8(path.extension()))) > 0;
}

/// A journal, findings or a report may well be saved among the content.
bool is_own_output(const fs::path& path) {
    std::string head(64, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return head.find("\"sweepscope-") != std::string::npos;
}

/// `seen` keeps a link to a folder above from being followed for ever.
void add_content_files(const fs::path& folder, std::set<fs::path>& seen, std::set<fs::path>& files) {
    std::error_code ignored;
    if (!seen.insert(fs::canonical(folder, ignored)).second) {
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_directory(ignored) && entry.path().filename() != ".git") {
            add_content_files(entry.path(), seen, files);
        } else if (entry.is_regular_file(ignored) &&
                   has_extension(entry.path(), {".sql", ".json", ".gz", ".zip", ".7z", ".bz2", ".xz", ".zst"}) &&
                   !is_own_output(entry.path())) {
            files.insert(entry.path());
        }
    }
}

void add_dats(const fs::path& given, std::set<fs::path>& files) {
    std::error_code ignored;
    const fs::path folder = fs::is_directory(given, ignored) ? given : fs::absolute(given, ignored).parent_path();
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (is_dat(entry.path())) {
            files.insert(entry.path());
        }
    }
}

} // namespace

Paths world_files(const OpenedWorld& world) {
    const WorldSource& source = world.source;
    std::set<fs::path> dats;
    if (source.use_dats) {
        add_dats(source.dats.empty() ? demo_world_directory() : source.dats, dats);
    }
    Paths all(dats.begin(), dats.end());
    Paths content = source.sql;
    content.push_back(source.dumps);
    content.push_back(source.scene.empty() ? fs::path() : world.scenes_path);
    for (const fs::path& path : content) {
        std::set<fs::path> seen;
        std::set<fs::path> files;
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            add_content_files(path, seen, files);
        } else if (fs::is_regular_file(path, ignored)) {
            files = {path};
        }
        all.insert(all.end(), files.begin(), files.end());
    }
    return all;
}

std::string digest_of_world(const OpenedWorld& world, std::span<const LandblockId> landblocks) {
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
    // A live database has no files, so its spawns stand for it.
    if (std::error_code ignored;
        !std::ranges::all_of(world.source.sql, [&](const fs::path& path) { return fs::exists(path, ignored); })) {
        for (const Spawn& spawn : world.spawns->gather({}, landblocks).spawns) {
            const std::string text = fmt::format("{} {} {} {} {}", spawn.id, spawn.setup, to_string(spawn.position),
                                                 spawn.scale, spawn.state.bits());
            sum = crc32(sum, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size()));
        }
    }
    return fmt::format("{} {} {:08X}", files.size(), bytes, sum);
}

} // namespace sweepscope::audit
