#include "core/engine/dat/any_record.h"
#include "core/engine/dat/verify.h"
#include "core/tools/selftest/measures.h"
#include "core/tools/selftest/record_counts.h"
#include "core/tools/selftest/record_values.h"

namespace sweepscope::selftest {
namespace {

const dat::DatFile& named_file(const DatsUnderTest& dats, const JsonField& check) {
    const auto role = check["dat"].as_enum<dat::Role>();
    const dat::DatFile* file = file_of(dats.folder, role);
    if (!file) {
        throw Absent(fmt::format("the {} dat", name_of(role)));
    }
    return *file;
}

} // namespace

const dat::DatFile* file_of(const dat::Folder& folder, dat::Role role) {
    const std::vector<const dat::DatFile*> files = folder.files();
    const auto found = std::ranges::find(files, role, &dat::DatFile::role);
    return found == files.end() ? nullptr : *found;
}

std::string without_paths(const dat::Folder& folder, std::string message) {
    for (const dat::DatFile* file : folder.files()) {
        const std::string role = fmt::format("the {} dat", name_of(file->role()));
        for (std::size_t at = 0; (at = message.find(file->name(), at)) != std::string::npos; at += role.size()) {
            message.replace(at, file->name().size(), role);
        }
    }
    return message;
}

Json measure_file(const DatsUnderTest& dats, const JsonField& check) {
    const dat::DatFile& file = named_file(dats, check);
    std::uint64_t ids = 0;
    std::uint64_t sizes = 0;
    std::uint64_t compressed = 0;
    for (const dat::DirectoryEntry& entry : file.entries()) {
        ids += entry.id.value;
        sizes += entry.size;
        compressed += entry.flags & dat::DirectoryEntry::compressed;
    }
    return {{"bytes", file.size()},
            {"blockSize", file.header().block_size},
            {"entries", file.entries().size()},
            {"idSum", ids},
            {"sizeSum", sizes},
            {"compressed", compressed}};
}

Json measure_damage(const DatsUnderTest& dats, const JsonField& check) {
    const dat::DamageReport report = dat::verify(named_file(dats, check), dats.progress);
    const auto first_of = [&dats](const std::vector<dat::Complaint>& complaints) {
        return complaints.empty() ? "none" : without_paths(dats.folder, complaints.front().message);
    };
    return {{"damaged", report.damaged.size()},
            {"firstDamage", first_of(report.damaged)},
            {"warnings", report.warnings.size()},
            {"firstWarning", first_of(report.warnings)}};
}

Json measure_totals(const DatsUnderTest& dats, const JsonField& check) {
    const auto type = check["type"].as_enum<dat::RecordType>();
    const std::vector<DatId> ids = dat::ids_of(dats.world.source(), type);
    Counts counts{{"records", ids.size()}};
    if (!check.find("onlyRecords")) {
        dat::visit_record_type(type, [&]<class Record>(std::type_identity<Record>) {
            for (const DatId id : ids) {
                dats.progress.advance(0);
                add_counts(counts, dats.world, require_record<Record>(dats, id));
            }
        });
    }
    return counts;
}

Json measure_record(const DatsUnderTest& dats, const JsonField& check) {
    const auto type = check["type"].as_enum<dat::RecordType>();
    // The id of a GfxObj's degrade record is not published, so that one is asked for through the GfxObj.
    const auto owner = check.find("degradesOf");
    const DatId id =
        owner ? require_record<dat::GfxObj>(dats, owner->as_id<DatId>()).degrade_id : check["id"].as_id<DatId>();
    Json values;
    dat::visit_record_type(type, [&]<class Record>(std::type_identity<Record>) {
        const auto record = require_record<Record>(dats, id);
        Counts counts{{"bytes", dats.world.source().read(dat::kind_of(type), id).value().size()}};
        add_counts(counts, dats.world, record);
        values = values_of(record);
        values.update(counts);
    });
    return values;
}

} // namespace sweepscope::selftest
