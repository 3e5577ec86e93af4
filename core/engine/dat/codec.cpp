// Makes parse, load and serialize of source.h from each record's layout.
#include "core/engine/dat/geometry_check.h"
#include "core/engine/dat/layouts.h"
#include "core/engine/dat/source.h"

namespace sweepscope::dat {

/// Overloaded by the records that have more to check than their layout.
void check_record(const auto& /*record*/, Warnings& /*warnings*/) {}

/// What the layout must know before it reads these bytes.
template <class Record>
Record blank_record(std::string_view /*bytes*/) {
    return {};
}

/// The right layout of the sky is the one under which the record ends at its last byte.
template <>
Region blank_record<Region>(std::string_view bytes) {
    for (const bool has_scripts : {true, false}) {
        Region region{.sky = {.has_scripts = has_scripts}};
        ByteReader reader(bytes);
        try {
            layout(reader, region);
        } catch (const Error&) {
            continue;
        }
        if (reader.remaining() == 0) {
            return {.sky = {.has_scripts = has_scripts}};
        }
    }
    return {};
}

template <class Record>
Record parse(std::string_view bytes, DatId id, Warnings* warnings) {
    ByteReader reader(bytes);
    auto record = blank_record<Record>(bytes);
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

#define SWEEPSCOPE_DAT_CODEC(Record)                                                                                   \
    template Record parse<Record>(std::string_view, DatId, Warnings*);                                                 \
    template std::optional<Record> load<Record>(const Source&, DatId, Warnings*);                                      \
    template std::string serialize<Record>(const Record&)

SWEEPSCOPE_DAT_CODEC(LandBlock);
SWEEPSCOPE_DAT_CODEC(LandBlockInfo);
SWEEPSCOPE_DAT_CODEC(EnvCell);
SWEEPSCOPE_DAT_CODEC(GfxObj);
SWEEPSCOPE_DAT_CODEC(GfxObjDegradeInfo);
SWEEPSCOPE_DAT_CODEC(Environment);
SWEEPSCOPE_DAT_CODEC(Setup);
SWEEPSCOPE_DAT_CODEC(Animation);
SWEEPSCOPE_DAT_CODEC(MotionTable);
SWEEPSCOPE_DAT_CODEC(ScenerySet);
SWEEPSCOPE_DAT_CODEC(Region);
SWEEPSCOPE_DAT_CODEC(Surface);
SWEEPSCOPE_DAT_CODEC(SurfaceTexture);
SWEEPSCOPE_DAT_CODEC(RenderSurface);
SWEEPSCOPE_DAT_CODEC(Palette);

} // namespace sweepscope::dat
