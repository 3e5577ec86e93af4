#include "core/engine/dat/dat_file.h"

#include "core/base/error.h"
#include "core/base/outputs.h"
#include "core/engine/dat/deflate.h"

#include <algorithm>
#include <cstring>
#include <unordered_set>

namespace sweepscope::dat {
namespace {

constexpr std::uint32_t free_block_mark = 0x80000000;

template <class T>
std::span<char> bytes_of(T& value) {
    return {reinterpret_cast<char*>(&value), sizeof value};
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    if (offset + sizeof word <= bytes.size()) {
        std::memcpy(&word, bytes.data() + offset, sizeof word);
    }
    return word;
}

/// DatReaderWriter fills unused branches with 0xCDCDCDCD.
bool is_branch(std::uint32_t offset) {
    return offset != 0 && offset != 0xCDCDCDCD;
}

void require_record_size(std::uint32_t size) {
    if (size > DatFile::max_record_size) {
        fail("its size of {} bytes is above the limit of {} MiB", size, DatFile::max_record_size >> 20);
    }
}

std::string decompress(std::string_view stored) {
    const std::uint32_t size = word_at(stored, 0);
    require_record_size(size);
    return inflated(stored.substr(std::min(stored.size(), sizeof size)), size);
}

} // namespace

/// Gathers every entry. It does not rely on the order of the tree, which editors' deletions can disturb.
class DatFile::DirectoryWalk {
public:
    explicit DirectoryWalk(const DatFile& file) : file_(file) {}

    Directory run() {
        if (is_branch(file_.header_.root)) {
            visit(file_.header_.root, {0}, {0xFFFFFFFF}, 1);
        }
        auto& entries = found_.entries;
        if (!std::ranges::is_sorted(entries, {}, &DirectoryEntry::id)) {
            std::ranges::stable_sort(entries, {}, &DirectoryEntry::id);
        }
        entries.erase(std::ranges::unique(entries, {}, &DirectoryEntry::id).begin(), entries.end());
        return std::move(found_);
    }

private:
    static constexpr int max_depth = 32;

    void read_node(std::uint32_t offset, int depth, DirectoryNode& node) {
        if (depth > max_depth) {
            fail("it is deeper than the limit of {}", max_depth);
        }
        if (nodes_read_ > file_.size() / sizeof node) {
            fail("there are more nodes than the file can hold");
        }
        if (!visited_.insert(offset).second) {
            fail("the directory leads to it twice");
        }
        file_.read_chain(offset, bytes_of(node));
        if (node.count > DirectoryNode::capacity) {
            fail("it claims {} entries, and a node holds {}", node.count, DirectoryNode::capacity);
        }
        ++nodes_read_;
    }

    void visit(std::uint32_t offset, DatId first, DatId last, int depth) {
        DirectoryNode node;
        try {
            read_node(offset, depth, node);
        } catch (const Error& error) {
            found_.lost.push_back(
                {first, last, fmt::format("the directory node at offset {} is damaged: {}", offset, error.what())});
            return;
        }
        const bool is_leaf = !is_branch(node.branch[0]);
        for (std::size_t i = 0; i <= node.count; ++i) {
            if (!is_leaf && is_branch(node.branch[i])) {
                visit(node.branch[i], i > 0 ? DatId{node.entries[i - 1].id.value + 1} : first,
                      i < node.count ? DatId{node.entries[i].id.value - 1} : last, depth + 1);
            }
            if (i < node.count) {
                found_.entries.push_back(node.entries[i]);
            }
        }
    }

    const DatFile& file_;
    Directory found_;
    std::unordered_set<std::uint32_t> visited_;
    std::size_t nodes_read_ = 0;
};

std::span<const Named<Role>> names_of(Role /*tag*/) {
    static constexpr auto names = std::to_array<Named<Role>>(
        {{Role::Portal, "portal"}, {Role::Cell, "cell"}, {Role::Highres, "highres"}, {Role::Other, "other"}});
    return names;
}

DatFile::DatFile(std::unique_ptr<const Storage> storage, std::string name)
    : storage_(std::move(storage)), name_(std::move(name)) {
    std::string head(Header::end, '\0');
    if (size() < head.size() || !storage_->copy(0, head)) {
        fail("{}: is not a dat: it has {}, too few for a header", name_, counted(size(), "byte"));
    }
    if (!looks_like_dat(head)) {
        fail("{}: is not a dat: its header lacks the magic number", name_);
    }
    head.copy(bytes_of(header_).data(), sizeof header_, Header::offset);
    if (header_.magic != Header::dat_magic) {
        fail("{}: is from before Throne of Destiny (July 2005), and that format is not supported", name_);
    }
    if (header_.block_size < 16 || header_.block_size > 1U << 20) {
        fail("{}: the header's block size of {} is not usable", name_, header_.block_size);
    }
    if (header_.root >= size()) {
        fail("{}: {}the directory at offset {} lies outside its {} bytes", name_,
             is_truncated() ? fmt::format("is a truncated copy of {} bytes, and ", header_.file_size) : "",
             header_.root, size());
    }
}

Role DatFile::role() const {
    if (header_.data_set == 1) {
        return header_.data_subset == Header::highres_subset ? Role::Highres : Role::Portal;
    }
    return header_.data_set == 2 ? Role::Cell : Role::Other;
}

std::span<const DirectoryEntry> DatFile::entries(DatId first, DatId last) const {
    const auto all = entries();
    const auto begin = std::ranges::lower_bound(all, first, {}, &DirectoryEntry::id);
    return {begin, std::ranges::upper_bound(begin, all.end(), last, {}, &DirectoryEntry::id)};
}

bool DatFile::contains(DatId id) const {
    const auto found = entries(id, id);
    return !found.empty() && found.front().size > 0;
}

std::optional<std::string> DatFile::read(DatId id) const {
    const auto found = entries(id, id);
    std::optional<std::string> bytes;
    try {
        if (found.empty()) {
            const auto lost = std::ranges::find_if(
                lost_branches(), [id](const LostBranch& branch) { return branch.first <= id && id <= branch.last; });
            if (lost != lost_branches().end()) {
                fail("{}", lost->cause);
            }
            return std::nullopt;
        }
        if (found.front().size > 0) {
            bytes = read_entry(found.front());
        }
    } catch (const Error& error) {
        require_unchanged();
        fail("{}: {} {}: {}", name_, name_of(type_of(kind(), id)), id, error.what());
    }
    require_unchanged();
    return bytes;
}

std::optional<std::int32_t> DatFile::iteration() const {
    const auto bytes = read(iteration_id);
    return bytes && bytes->size() >= 4 ? std::optional(static_cast<std::int32_t>(word_at(*bytes, 0))) : std::nullopt;
}

const DatFile::Directory& DatFile::directory() const {
    const std::scoped_lock lock(directory_mutex_);
    if (!directory_) {
        directory_ = DirectoryWalk(*this).run();
        if (storage_->has_changed()) {
            // Listing ids never throws, but reading any of them must.
            directory_->lost.push_back({{0}, {0xFFFFFFFF}, "the file changed while its directory was being read"});
        }
    }
    return *directory_;
}

std::string DatFile::read_entry(const DirectoryEntry& entry) const {
    if (entry.size > std::max<std::uint64_t>(size(), header_.file_size)) {
        fail("its size of {} bytes is more than the whole file's", entry.size);
    }
    require_record_size(entry.size);
    if (entry.size > size()) {
        fail("it has {} bytes, and the file is a truncated copy", entry.size);
    }
    std::string bytes(entry.size, '\0');
    read_chain(entry.offset, bytes);
    return (entry.flags & DirectoryEntry::compressed) != 0 ? decompress(bytes) : std::move(bytes);
}

void DatFile::read_chain(std::uint32_t first_block, std::span<char> out) const {
    std::vector<std::uint32_t> later_blocks;
    std::uint32_t block = first_block;
    for (std::size_t done = 0; done < out.size();) {
        if (block == 0 || (block & free_block_mark) != 0) {
            fail("its chain of blocks {} after {} of {} bytes", block == 0 ? "ends" : "enters the free list", done,
                 out.size());
        }
        if (done > 0) {
            later_blocks.push_back(block);
        }
        const auto payload = out.subspan(done, std::min(out.size() - done, header_.block_size - sizeof block));
        copy_from_block(std::uint64_t{block} + sizeof block, payload);
        copy_from_block(block, bytes_of(block));
        done += payload.size();
    }
    // A chain that has once come back on itself stays in the loop, so its last block is a repeat.
    if (!later_blocks.empty() &&
        (later_blocks.back() == first_block || std::ranges::count(later_blocks, later_blocks.back()) > 1)) {
        fail("its chain of blocks runs in a circle");
    }
}

void DatFile::copy_from_block(std::uint64_t offset, std::span<char> out) const {
    if (offset + out.size() > size() || !storage_->copy(offset, out)) {
        fail("its data at offset {} lies past the end of the file{}", offset,
             is_truncated() ? ", which is a truncated copy" : "");
    }
}

void DatFile::require_unchanged() const {
    if (storage_->has_changed()) {
        fail("{}: has been changed or locked by another program since it was opened; open it again", name_);
    }
}

} // namespace sweepscope::dat
