// The rows of ACE's world database that bear on physics, as stated. An instance places a weenie, which is a template.
#pragma once

#include "core/engine/world/position.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sweepscope::formats {

/// A weenie's class id.
using Wcid = std::uint32_t;

/// Some forks keep several versions of a landblock, which never meet. None is the ordinary world.
using Variation = std::optional<std::int32_t>;

struct ContentFile {
    /// For messages: its path as given, with its name in an archive; or a database's address.
    std::string name;
    /// With links resolved. Empty for a database.
    std::filesystem::path path;
    /// It is SQL as people write it: not a dump, JSON, compressed or UTF-16.
    bool is_editable = false;
    bool has_lines = true;
    /// What its statements add, change or delete.
    std::set<LandblockId> landblocks;
    std::set<Wcid> weenies;
};

/// Where a row is stated. It plays no part in whether two rows are equal.
struct RowSource {
    std::shared_ptr<const ContentFile> file;
    /// 0 where there are no lines.
    std::uint32_t line = 0;
    /// The line is that of an UPDATE, so the row is nowhere stated whole.
    bool is_update = false;
    /// An earlier row had its key.
    bool replaced_a_row = false;

    /// "4040.sql:12"
    std::string describe() const {
        const std::string name = file ? file->name : "the scenario";
        return line == 0 || !file->has_lines ? name : fmt::format("{}:{}", name, line);
    }

    /// The same without the file's folders, for what may be passed on to others.
    std::string describe_briefly() const {
        const std::string whole = describe();
        return whole.substr(whole.find_last_of("/\\") + 1);
    }

    bool operator==(const RowSource& /*other*/) const { return true; }
};

/// The columns that ACE's own tables lack, each with its value as SQL. They are kept to be written back.
using OtherColumns = std::vector<std::pair<std::string, std::string>>;

struct Instance {
    ObjectId guid;
    Wcid wcid = 0;
    /// Cell number 0 means outdoors.
    CellId cell;
    Vec3 origin = zero_vector;
    /// Rounded, so not quite of unit length.
    Quat rotation = no_rotation;
    /// It spawns only through a link from a parent.
    bool is_link_child = false;
    Variation variation;
    /// variation_Id is among them, if the row lists it.
    OtherColumns others;
    RowSource source;

    bool operator==(const Instance&) const = default;
};

struct InstanceLink {
    ObjectId parent;
    ObjectId child;
    Variation variation;
    OtherColumns others;
    RowSource source;

    auto key() const { return std::tuple(parent, child, variation); }
    /// A link that names no layer holds in every one.
    bool holds_in(const Variation& layer) const { return !variation || variation == layer; }

    bool operator==(const InstanceLink&) const = default;
};

/// Instances in the order stated, and the links in which they are the parent or the child.
struct InstanceRows {
    std::vector<Instance> instances;
    std::vector<InstanceLink> links;
    /// Rows that a database refuses, since a plain INSERT repeats a guid.
    std::vector<Instance> repeated;
};

/// A position in a weenie's row.
struct StatedPlace {
    CellId cell;
    Vec3 origin = zero_vector;
    Quat rotation = no_rotation;
    RowSource source;
};

struct GeneratorRow {
    Wcid child = 0;
    std::uint32_t where_create = 0;
    /// With cell 0 it is an offset from the generator.
    StatedPlace place;
};

struct Weenie {
    Wcid wcid = 0;
    std::string class_name;
    std::uint32_t type = 0;
    // Each by property number.
    std::map<std::uint32_t, std::int32_t> ints;
    std::map<std::uint32_t, bool> bools;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, DatId> data_ids;
    std::optional<std::string> name;
    /// GfxObjs that replace parts of the Setup, by part.
    std::map<std::uint32_t, DatId> anim_parts;
    std::vector<GeneratorRow> generated;
    /// Where it sends a player, as a portal does.
    std::optional<StatedPlace> destination;

    bool is_generator() const { return !generated.empty(); }
    /// Its name, or else its class name.
    const std::string& label() const { return name ? *name : class_name; }
};

inline constexpr std::uint32_t name_property = 1;
inline constexpr std::uint32_t destination_property = 2;

/// The landblock to which ACE's numbering gives a guid, or none for a guid outside that numbering.
constexpr std::optional<LandblockId> landblock_of_guid(ObjectId guid) {
    return guid.value >> 28 == 7 ? std::optional(LandblockId{static_cast<std::uint16_t>(guid.value >> 12)})
                                 : std::nullopt;
}

constexpr ObjectId first_guid_of(LandblockId landblock) {
    return {0x70000000U | std::uint32_t{landblock.value} << 12};
}

} // namespace sweepscope::formats
