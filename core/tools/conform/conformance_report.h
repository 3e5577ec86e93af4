// A test of an engine as a report: a table of retail's rules, and then the causes.
#pragma once

#include "core/formats/report/report.h"
#include "core/tools/conform/conformance.h"

namespace sweepscope::conform {

/// `runner` has the rules that the engine was held to. A record's index is its place among the cases.
formats::Report conformance_report(const Conformance& run, const EngineOptions& engine, RequestRunner& runner);

} // namespace sweepscope::conform
