#include "tests/bench/retail_world.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/folder.h"
#include "tests/bench/retail_world_parts.h"

#include <cstdlib>
#include <fstream>
#include <random>

namespace sweepscope::test {
namespace {

/// Raise it whenever the generator's output changes, so that no run uses an older world.
constexpr int generator_version = 1;

struct DatOutput {
    DatOutput(const std::filesystem::path& folder, dat::Role role)
        : path(folder / dat::standard_name(role)), stream(path, std::ios::binary), writer(stream, role) {}

    void finish() {
        writer.finish();
        if (!stream) {
            fail("{}: cannot be written", to_utf8(path));
        }
    }

    std::filesystem::path path;
    std::ofstream stream;
    dat::DatWriter writer;
};

void write_retail_dats(const std::filesystem::path& folder) {
    const auto demo = dat::open_folder(demo_world_directory());
    DatOutput portal(folder, dat::Role::Portal);
    DatOutput highres(folder, dat::Role::Highres);
    DatOutput cell(folder, dat::Role::Cell);
    write_portal_records(*demo, portal.writer, highres.writer);
    write_cell_records(*demo, cell.writer);
    portal.finish();
    highres.finish();
    cell.finish();
}

std::filesystem::path generated_folder() {
    const char* chosen = std::getenv("SWEEPSCOPE_BENCH_WORLD");
    const auto parent = chosen ? path_from_utf8(chosen) : std::filesystem::temp_directory_path();
    auto folder = parent / fmt::format("sweepscope-retail-size-{}", generator_version);
    if (!std::filesystem::exists(folder)) {
        fmt::print(stderr, "Generating a world of retail's size in {}\n", to_utf8(folder));
        // It appears whole or not at all; if another run gets there first, that run's copy stays.
        const auto draft = parent / fmt::format("sweepscope-draft-{:08x}", std::random_device{}());
        std::filesystem::create_directories(draft);
        write_retail_dats(draft);
        std::error_code lost_the_race;
        std::filesystem::rename(draft, folder, lost_the_race);
        std::filesystem::remove_all(draft);
    }
    return folder;
}

} // namespace

const RetailWorld& retail_world() {
    static const RetailWorld world{
        .folder = generated_folder(),
        .dungeon = large_dungeon,
        .in_dungeon = {CellId::in(large_dungeon, CellId::first_env_cell + 32 * 65 + 32), Frame({320, -320, 0.005f})},
        .town = dense_town,
        .in_town = {CellId::in(dense_town, 1 + 8 * 3 + 3), Frame({73, 73, town_height + 0.005f})},
    };
    return world;
}

} // namespace sweepscope::test
