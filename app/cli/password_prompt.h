// Asks for a password at the terminal, without showing what is typed.
#pragma once

#include <string>

namespace sweepscope::cli {

std::string prompt_for_password();

} // namespace sweepscope::cli
