// A Source gives the bytes of records: from a folder of dats, from memory, or from one source laid over another.
#pragma once

#include "core/engine/dat/record_type.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope::dat {

/// Its const members may be called from any thread.
class Source {
public:
    virtual ~Source() = default;

    /// The record's bytes, or none if it is absent. Throws Error if it is there but cannot be read.
    virtual std::optional<std::string> read(Kind kind, DatId id) const = 0;
    virtual bool contains(Kind kind, DatId id) const = 0;
    /// The ids from `first` to `last` inclusive, ascending.
    virtual std::vector<DatId> ids(Kind kind, DatId first, DatId last) const = 0;
    /// For messages: the file that holds, or would hold, this record.
    virtual std::string name(Kind kind, DatId id) const = 0;
};

/// The ids of every record of a type, ascending.
std::vector<DatId> ids_of(const Source& source, RecordType type);

/// The ids of a landblock's EnvCells, ascending.
std::vector<CellId> env_cells_of(const Source& source, LandblockId landblock);

/// What is odd about a record without making it unreadable: bytes left over, ids that differ from their positions.
using Warnings = std::vector<std::string>;

/// Reads a record of records.h from its bytes. Throws an Error that gives the place and cause of any damage.
template <class Record>
Record parse(std::string_view bytes, DatId id, Warnings* warnings = nullptr);

/// The record, or none if it is absent or `id` is of another type. The Error for damage names the file and record too.
template <class Record>
std::optional<Record> load(const Source& source, DatId id, Warnings* warnings = nullptr);

[[noreturn]] void refuse_absent(const Source& source, RecordType type, DatId id);

/// As `load`, for a record that must be there. Throws Error if it is not.
template <class Record>
Record require(const Source& source, DatId id) {
    if (std::optional<Record> record = load<Record>(source, id)) {
        return std::move(*record);
    }
    refuse_absent(source, Record::record_type, id);
}

/// The bytes that `parse` reads. Throws Error if a count or an id does not fit its field.
template <class Record>
std::string serialize(const Record& record);

/// Opens the dats of a folder for reading, given the folder or one dat in it. Throws Error if there are none to use.
std::shared_ptr<const Source> open_folder(const std::filesystem::path& path);

/// Records held in memory. Fill it before sharing it between threads.
class MemorySource final : public Source {
public:
    explicit MemorySource(std::string name = "memory") : name_(std::move(name)) {}

    void put(RecordKey key, std::string bytes) { records_[key] = std::move(bytes); }
    template <class Record>
    void put(const Record& record) {
        put({kind_of(Record::record_type), record.id}, serialize(record));
    }
    const std::map<RecordKey, std::string>& records() const { return records_; }

    std::optional<std::string> read(Kind kind, DatId id) const override;
    bool contains(Kind kind, DatId id) const override { return records_.contains({kind, id}); }
    std::vector<DatId> ids(Kind kind, DatId first, DatId last) const override;
    std::string name(Kind /*kind*/, DatId /*id*/) const override { return name_; }

private:
    std::string name_;
    std::map<RecordKey, std::string> records_;
};

/// The records of `top`, and those of `base` that it does not replace.
class LayeredSource final : public Source {
public:
    LayeredSource(std::shared_ptr<const Source> top, std::shared_ptr<const Source> base)
        : top_(std::move(top)), base_(std::move(base)) {}

    std::optional<std::string> read(Kind kind, DatId id) const override { return holder(kind, id).read(kind, id); }
    bool contains(Kind kind, DatId id) const override { return holder(kind, id).contains(kind, id); }
    std::vector<DatId> ids(Kind kind, DatId first, DatId last) const override;
    std::string name(Kind kind, DatId id) const override { return holder(kind, id).name(kind, id); }

private:
    const Source& holder(Kind kind, DatId id) const { return top_->contains(kind, id) ? *top_ : *base_; }

    std::shared_ptr<const Source> top_;
    std::shared_ptr<const Source> base_;
};

} // namespace sweepscope::dat
