#include "core/tools/selftest/selftest.h"

#include "core/tools/selftest/measures.h"

#include <fmt/ranges.h>

namespace sweepscope::selftest {
namespace {

/// What of the dats a measure depends on.
enum class Scope : std::uint8_t {
    Records,  // some records
    WholeDat, // all of one, so that any edit changes it
    AnyDat,   // it is true of sound dats, edited or not
};

struct MeasureKind {
    std::string_view name;
    Json (*measure)(const DatsUnderTest&, const JsonField&);
    Scope scope = Scope::Records;
};

constexpr std::array measure_kinds{
    MeasureKind{"file", measure_file, Scope::WholeDat},
    MeasureKind{"damage", measure_damage, Scope::AnyDat},
    MeasureKind{"totals", measure_totals, Scope::WholeDat},
    MeasureKind{"record", measure_record},
    MeasureKind{"seams", measure_seams},
    MeasureKind{"landblocks", measure_landblocks},
    MeasureKind{"point", measure_point},
    MeasureKind{"model", measure_model},
    MeasureKind{"swing", measure_swing},
    MeasureKind{"standing", measure_standing},
    MeasureKind{"paces", measure_paces},
    MeasureKind{"doorways", measure_doorways},
    MeasureKind{"drive", measure_drive},
    MeasureKind{"drops", measure_drops},
};

const MeasureKind& measure_kind_of(const JsonField& check) {
    const auto kind = std::ranges::find(measure_kinds, check["measure"].as_string(), &MeasureKind::name);
    if (kind == measure_kinds.end()) {
        check["measure"].fail("there is no such measure");
    }
    return *kind;
}

/// The dat that a check names, or that its type of record is in. One that does neither uses the world, and so both.
std::vector<dat::Role> dats_used_by(const JsonField& check) {
    if (const auto role = check.find("dat")) {
        return {role->as_enum<dat::Role>()};
    }
    if (const auto type = check.find("type")) {
        return {dat::kind_of(type->as_enum<dat::RecordType>()) == dat::Kind::Cell ? dat::Role::Cell
                                                                                  : dat::Role::Portal};
    }
    return {dat::Role::Portal, dat::Role::Cell};
}

/// Passes the folder's records on, and remembers one that was written after the game's last patch. For one thread.
class WatchedSource final : public dat::Source {
public:
    WatchedSource(const dat::Folder& folder, std::uint32_t last_date)
        : folder_(folder), files_(folder.files()), last_date_(last_date) {}

    std::optional<DatId> edited() const { return edited_; }

    std::optional<std::string> read(dat::Kind kind, DatId id) const override {
        for (const dat::DirectoryEntry& entry : files_.at(kind == dat::Kind::Cell ? 1 : 0)->entries(id, id)) {
            edited_ = entry.date > last_date_ ? id : edited_;
        }
        return folder_.read(kind, id);
    }
    bool contains(dat::Kind kind, DatId id) const override { return folder_.contains(kind, id); }
    std::vector<DatId> ids(dat::Kind kind, DatId first, DatId last) const override {
        return folder_.ids(kind, first, last);
    }
    std::string name(dat::Kind kind, DatId id) const override { return folder_.name(kind, id); }

private:
    const dat::Folder& folder_;
    std::vector<const dat::DatFile*> files_;
    std::uint32_t last_date_;
    mutable std::optional<DatId> edited_;
};

struct Measurement {
    Json values;
    /// Why there are none.
    std::string error;
    bool is_absent = false;
    std::optional<DatId> edited;
};

class FactChecker {
public:
    FactChecker(const dat::Folder& folder, const FactTable& table, Progress& progress)
        : folder_(folder), table_(table), progress_(progress) {}

    CheckedFact examine(const Fact& fact) {
        const JsonField check(fact.check, fact.name);
        CheckedFact outcome{fact, Result::NotApplying, {}, other_edition(check)};
        if (!outcome.reason.empty()) {
            return outcome;
        }
        const Measurement& measured = measurement(check);
        outcome.reason = measured.error;
        if (measured.error.empty()) {
            outcome.actual = values_for(fact, measured.values);
            outcome.reason = describe_broken(fact, outcome.actual);
        }
        if (outcome.reason.empty()) {
            outcome.result = Result::Holds;
        } else if (const std::string excuse = excuse_for(fact, check, measured); !excuse.empty()) {
            outcome.reason = fmt::format("{} ({})", excuse, outcome.reason);
        } else {
            outcome.result = fact.basis == Basis::OtherEngine ? Result::Differs : Result::Fails;
        }
        return outcome;
    }

private:
    const dat::DatFile* file(dat::Role role) const { return file_of(folder_, role); }

    static std::string describe_broken(const Fact& fact, const Json& actual) {
        std::vector<std::string> parts;
        for (const std::string& key : broken_keys(fact, actual)) {
            parts.push_back(fmt::format("{} is {}, not {}", key, formats::to_line(actual.at(key)),
                                        formats::to_line(fact.expected.at(key))));
        }
        return fmt::to_string(fmt::join(parts, "; "));
    }

    std::string other_edition(const JsonField& check) const {
        for (const dat::Role role : dats_used_by(check)) {
            const std::int32_t wanted = table_.editions.at(role).iteration;
            if (!file(role)) {
                return fmt::format("there is no {} dat", name_of(role));
            }
            if (file(role)->iteration() != wanted) {
                return fmt::format("the {} dat is not iteration {}", name_of(role), wanted);
            }
        }
        return {};
    }

    bool is_resized(dat::Role role) const {
        const std::optional<std::uint64_t> bytes = table_.editions.at(role).bytes;
        return bytes && file(role)->size() != *bytes && !file(role)->is_truncated();
    }

    /// Why a fact that does not hold need not.
    std::string excuse_for(const Fact& fact, const JsonField& check, const Measurement& measured) const {
        const Scope scope = measure_kind_of(check).scope;
        if (fact.varies) {
            return "it varies between users";
        }
        if (measured.edited && scope != Scope::AnyDat) {
            return fmt::format("record {} has been edited", *measured.edited);
        }
        // A cell dat has no one size, so the portal dat's tells whether the set is the game's own.
        const dat::Role role = measured.is_absent ? dat::Role::Portal : dats_used_by(check).front();
        const bool depends_on_all = scope == Scope::WholeDat || measured.is_absent;
        return depends_on_all && is_resized(role) ? fmt::format("the {} dat has been edited", name_of(role)) : "";
    }

    /// Many facts share a check. Each has a world of its own, so that it is known which records it read.
    const Measurement& measurement(const JsonField& check) {
        const auto [entry, is_new] = measured_.try_emplace(formats::to_line(check.json()));
        Measurement& measured = entry->second;
        if (!is_new) {
            return measured;
        }
        const auto source = std::make_shared<const WatchedSource>(folder_, table_.last_date);
        const World world(source);
        try {
            const DatsUnderTest dats{folder_, world, progress_};
            measured.values = measure_kind_of(check).measure(dats, check);
        } catch (const Error& error) {
            measured.error = without_paths(folder_, error.what());
            measured.is_absent = dynamic_cast<const Absent*>(&error) != nullptr;
        }
        measured.edited = source->edited();
        return measured;
    }

    const dat::Folder& folder_;
    const FactTable& table_;
    Progress& progress_;
    std::map<std::string, Measurement> measured_;
};

} // namespace

std::span<const Named<Result>> names_of(Result /*tag*/) {
    static constexpr auto names = std::to_array<Named<Result>>({{Result::Holds, "holds"},
                                                                {Result::Fails, "fails"},
                                                                {Result::Differs, "differs"},
                                                                {Result::NotApplying, "not applying"}});
    return names;
}

std::size_t SelfTest::count(Result result) const {
    return static_cast<std::size_t>(std::ranges::count(outcomes, result, &CheckedFact::result));
}

SelfTest run_selftest(const std::filesystem::path& dats, const FactTable& table, Progress& progress) {
    const dat::Folder folder(dats);
    SelfTest test;
    std::uint64_t entries = 0;
    for (const dat::DatFile* file : folder.files()) {
        const std::optional<std::int32_t> iteration = file->iteration();
        test.dats.push_back(fmt::format("{} dat: iteration {}, {}", name_of(file->role()),
                                        iteration ? std::to_string(*iteration) : "unknown",
                                        counted(file->size(), "byte")));
        entries += file->entries().size();
    }
    progress.start(entries + table.facts.size()); // parsing every record is most of the work

    FactChecker checker(folder, table, progress);
    for (const Fact& fact : table.facts) {
        const CheckedFact& outcome = test.outcomes.emplace_back(checker.examine(fact));
        const bool is_optional = !file_of(folder, dats_used_by(JsonField(fact.check)).front());
        if (outcome.result == Result::NotApplying && !is_optional && !(fact.varies && !outcome.actual.is_null())) {
            test.coverage.add_unlisted(GapKind::Undecided, 1);
        }
        progress.advance();
    }
    return test;
}

} // namespace sweepscope::selftest
