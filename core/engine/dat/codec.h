// Makes parse, load and serialize of source.h from a record's layout. Each layout_*.cpp instantiates them.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/source.h"

namespace sweepscope::dat {

/// Overloaded by the records that have more to check than their layout.
void check_record(const auto& /*record*/, Warnings& /*warnings*/) {}

template <class Record>
Record parse(std::string_view bytes, DatId id, Warnings* warnings) {
    ByteReader reader(bytes);
    Record record;
    layout(reader, record);
    record.id = id;
    Warnings unwanted;
    Warnings& found = warnings ? *warnings : unwanted;
    check_record(std::as_const(record), found);
    if (reader.remaining() != 0) {
        found.push_back(counted(reader.remaining(), "byte") + " left over");
    }
    return record;
}

template <class Record>
std::optional<Record> load(const Source& source, DatId id, Warnings* warnings) {
    constexpr Kind kind = kind_of(Record::record_type);
    const auto bytes = type_of(kind, id) == Record::record_type ? source.read(kind, id) : std::nullopt;
    if (!bytes) {
        return std::nullopt;
    }
    try {
        return parse<Record>(*bytes, id, warnings);
    } catch (const Error& error) {
        fail("{}: {} {}: {}", source.name(kind, id), name_of(Record::record_type), id, error.what());
    }
}

template <class Record>
std::string serialize(const Record& record) {
    ByteWriter writer;
    try {
        layout(writer, const_cast<Record&>(record)); // a layout changes nothing when it writes
    } catch (const Error& error) {
        fail("{} {} cannot be written: {}", name_of(Record::record_type), record.id, error.what());
    }
    return writer.take();
}

} // namespace sweepscope::dat

#define SWEEPSCOPE_DAT_CODEC(Record)                                                                                   \
    template Record parse<Record>(std::string_view, DatId, Warnings*);                                                 \
    template std::optional<Record> load<Record>(const Source&, DatId, Warnings*);                                      \
    template std::string serialize<Record>(const Record&)
