// A ReportChecker makes the four checks of a reported position, for one mover among one set of objects.
#pragma once

#include "core/model/scenario/footing.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::captures {

inline constexpr float report_tolerance = 0.001f;

enum class ReportFaultKind : std::uint8_t {
    Cell,
    Solid,
    Above,
    Below,
    Blocked,    // the engine does not let it walk to the report
    Drift,      // it walks to somewhere else, on one plane
    RoughDrift, // the same, where frame times matter
};

struct ReportFault {
    ReportFaultKind kind = ReportFaultKind::Cell;
    /// The sweep or placement that shows it.
    Request request;
    explain::Sentence sentence;
    /// How far the report is from where the engine has it.
    float size = 0;
};

/// A report is often on a border, where rounding decides: its cell need only be right within a millimetre.
bool is_near_cell(const Position& at, const std::function<CellId(const Position&)>& cell_of);

class ReportChecker {
public:
    ReportChecker(RequestRunner& runner, const DynamicObjects& objects, const Mover& mover)
        : runner_(runner), objects_(objects), mover_(mover) {}

    /// The first check that fails. `from` is null if there is no leg to check.
    std::optional<ReportFault> run(const Position& at, const Position* from);
    /// The length of the leg that passed, or 0 if none was checked.
    float leg_length() const { return leg_length_; }

    std::optional<ReportFault> check_clear(const Position& at);
    Leg walk(const Position& from, const Position& to);

private:
    std::optional<ReportFault> check_cell(const Position& at);
    std::optional<ReportFault> check_support(const Position& at);
    std::optional<ReportFault> check_leg(const Position& from, const Position& to);

    RequestRunner& runner_;
    const DynamicObjects& objects_;
    Mover mover_;
    float leg_length_ = 0;
};

} // namespace sweepscope::captures
