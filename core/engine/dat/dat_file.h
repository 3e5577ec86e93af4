// A DatFile reads records out of one dat. Opening reads only the header; the directory is read when first needed.
#pragma once

#include "core/engine/dat/container.h"
#include "core/engine/dat/storage.h"

#include <mutex>
#include <optional>
#include <vector>

namespace sweepscope::dat {

/// What a dat is for, by its header.
enum class Role : std::uint8_t { Portal, Cell, Highres, Other };

std::span<const Named<Role>> names_of(Role);

/// A branch of the directory that cannot be read, and the ids that it may have held.
struct LostBranch {
    DatId first;
    DatId last;
    std::string cause;
};

/// Its members may be called from any thread.
class DatFile {
public:
    static constexpr std::uint32_t max_record_size = 256U << 20;

    /// Throws Error unless the storage holds a usable header.
    DatFile(std::unique_ptr<const Storage> storage, std::string name);

    const std::string& name() const { return name_; }
    const Header& header() const { return header_; }
    Role role() const;
    Kind kind() const { return role() == Role::Cell ? Kind::Cell : Kind::Portal; }
    std::uint64_t size() const { return storage_->size(); }
    bool is_truncated() const { return size() < header_.file_size; }

    /// By ascending id. An entry of size 0 is listed, but has no record.
    std::span<const DirectoryEntry> entries() const { return directory().entries; }
    std::span<const DirectoryEntry> entries(DatId first, DatId last) const;
    const std::vector<LostBranch>& lost_branches() const { return directory().lost; }

    bool contains(DatId id) const;
    /// None if absent. Throws Error if the record, or the part of the directory that would list it, is damaged.
    std::optional<std::string> read(DatId id) const;
    /// The version of the data, if the dat states one.
    std::optional<std::int32_t> iteration() const;

private:
    struct Directory {
        std::vector<DirectoryEntry> entries;
        std::vector<LostBranch> lost;
    };
    class DirectoryWalk;

    const Directory& directory() const;
    std::string read_entry(const DirectoryEntry& entry) const;
    void read_chain(std::uint32_t first_block, std::span<char> out) const;
    void copy_from_block(std::uint64_t offset, std::span<char> out) const;
    void require_unchanged() const;

    std::unique_ptr<const Storage> storage_;
    std::string name_;
    Header header_;
    mutable std::mutex directory_mutex_;
    mutable std::optional<Directory> directory_;
};

} // namespace sweepscope::dat
