// Changes that keep an input well formed, so that it gets past the reader with a number that the engine must survive.
#pragma once

#include <random>
#include <string>

namespace sweepscope::test {

/// Replaces a run of digits with an extreme number, or with another number of the same text.
void spoil_a_written_number(std::string& text, std::minstd_rand& random);

/// Overwrites four bytes with an extreme float or integer.
void spoil_a_stored_number(std::string& bytes, std::minstd_rand& random);

} // namespace sweepscope::test
