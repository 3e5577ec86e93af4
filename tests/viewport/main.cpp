#include "widgets/viewport/gl_check.h"

#include <QApplication>

#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS();
    }
    if (const auto problem = sweepscope::ui::display_problem()) {
        std::cerr << *problem << '\n';
        return 2;
    }
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
