// A dat is a header and blocks of one size. Chains of blocks hold the records and the nodes of a B-tree directory.
// These structs lie in memory as they are stored.
#pragma once

#include "core/engine/dat/record_type.h"

#include <array>
#include <cstdint>

namespace sweepscope::dat {

struct Header {
    static constexpr std::uint32_t offset = 0x140;
    static constexpr std::uint32_t end = 0x190;
    static constexpr std::uint32_t dat_magic = 0x5442;
    static constexpr std::uint32_t highres_subset = 0x69466948;

    std::uint32_t magic = dat_magic;
    std::uint32_t block_size = 0;
    std::uint32_t file_size = 0;
    std::uint32_t data_set = 0; ///< 1 portal and highres, 2 cell, 3 language.
    std::uint32_t data_subset = 0;
    std::uint32_t first_free = 0;
    std::uint32_t last_free = 0;
    std::uint32_t free_count = 0;
    std::uint32_t root = 0;
};

struct DirectoryEntry {
    static constexpr std::uint16_t compressed = 1;

    std::uint16_t flags = 0;
    std::uint16_t version = 0;
    DatId id;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    std::uint32_t date = 0;
    std::int32_t iteration = 0;
};

struct DirectoryNode {
    static constexpr std::size_t capacity = 61;

    std::array<std::uint32_t, capacity + 1> branch{};
    std::uint32_t count = 0;
    std::array<DirectoryEntry, capacity> entries{};
};

static_assert(sizeof(DirectoryNode) == 1716);

} // namespace sweepscope::dat
