#include "core/engine/dat/dat_writer.h"

#include "core/base/error.h"

#include <algorithm>
#include <cstring>
#include <ostream>

namespace sweepscope::dat {
namespace {

/// The date of every entry. It keeps the output the same from run to run, and marks the file as ours.
constexpr std::uint32_t own_date = 0x53574550;

template <class T>
std::string_view stored_form(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

void put(std::ostream& out, std::string_view bytes) {
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
}

} // namespace

DatWriter::DatWriter(std::ostream& out, Role role) : out_(out) {
    const bool is_cell = role == Role::Cell;
    header_.block_size = is_cell ? 256 : 1024;
    header_.data_set = is_cell ? 2 : 1;
    header_.data_subset = role == Role::Highres ? Header::highres_subset : header_.data_set - 1;
    if (role == Role::Other) {
        header_.data_set = 3;    // a language dat
        header_.data_subset = 1; // English
    }
    header_.file_size = is_cell ? 512 : 1024;
    put(out_, std::string(header_.file_size, '\0'));
}

void DatWriter::add(DatId id, std::string_view bytes) {
    entries_.push_back({.version = 2,
                        .id = id,
                        .offset = write_chain(bytes),
                        .size = static_cast<std::uint32_t>(bytes.size()),
                        .date = own_date,
                        .iteration = 1});
}

void DatWriter::finish() {
    add(iteration_id, stored_form(std::array<std::int32_t, 3>{1, -1, 1}));
    std::ranges::sort(entries_, {}, &DirectoryEntry::id);
    if (const auto twice = std::ranges::adjacent_find(entries_, {}, &DirectoryEntry::id); twice != entries_.end()) {
        fail("the record {} was added to a dat twice", twice->id);
    }
    header_.root = write_directory();
    // DatReaderWriter cannot add to a file that has no free block.
    header_.first_free = header_.last_free = write_chain(std::string(1, '\0'));
    header_.free_count = 1;
    write_header();
    out_.flush();
}

void DatWriter::write_header() {
    constexpr std::streamoff journal_offset = 0x100;
    out_.seekp(journal_offset);
    put(out_, stored_form(std::uint32_t{0x004C5000}));
    out_.seekp(Header::offset);
    put(out_, stored_form(header_));
}

std::uint32_t DatWriter::write_chain(std::string_view bytes) {
    const std::uint32_t first_block = header_.file_size;
    const std::size_t payload = header_.block_size - sizeof first_block;
    const std::size_t blocks = (bytes.size() + payload - 1) / payload;
    if (first_block + std::uint64_t{blocks} * header_.block_size > 0x80000000) {
        fail("a dat cannot hold more than 2 GiB");
    }
    std::string chain(blocks * header_.block_size, '\0');
    for (std::size_t i = 0; i < blocks; ++i) {
        header_.file_size += header_.block_size;
        const std::uint32_t next = i + 1 < blocks ? header_.file_size : 0;
        char* block = chain.data() + i * header_.block_size;
        std::memcpy(block, &next, sizeof next);
        bytes.copy(block + sizeof next, payload, i * payload);
    }
    put(out_, chain);
    return first_block;
}

/// Builds the tree from the leaves up. Each level's entries are shared evenly among as few nodes as will hold them,
/// which leaves every node but the root at least half full; the entries between the nodes form the level above.
std::uint32_t DatWriter::write_directory() {
    std::vector<DirectoryEntry> level = std::move(entries_);
    std::vector<std::uint32_t> children;
    while (true) {
        const std::size_t node_count = level.size() / (DirectoryNode::capacity + 1) + 1;
        const std::size_t kept = level.size() - (node_count - 1);
        std::vector<DirectoryEntry> above;
        std::vector<std::uint32_t> offsets;
        for (std::size_t i = 0, next = 0; i < node_count; ++i) {
            DirectoryNode node;
            node.count = static_cast<std::uint32_t>(kept / node_count + (i < kept % node_count ? 1 : 0));
            std::copy_n(level.data() + next, node.count, node.entries.begin());
            if (!children.empty()) {
                std::copy_n(children.data() + next, node.count + 1, node.branch.begin());
            }
            offsets.push_back(write_chain(stored_form(node)));
            next += node.count;
            if (next < level.size()) {
                above.push_back(level[next++]);
            }
        }
        if (node_count == 1) {
            return offsets.front();
        }
        level = std::move(above);
        children = std::move(offsets);
    }
}

bool is_own_dat(const DatFile& file) {
    return !file.entries().empty() && file.lost_branches().empty() &&
           std::ranges::all_of(file.entries(), [](const DirectoryEntry& entry) { return entry.date == own_date; });
}

} // namespace sweepscope::dat
