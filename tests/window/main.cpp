// One QApplication serves every window test. Listing the tests needs none, and so no display.
#include "app/window/application.h"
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
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const sweepscope::ui::Application application(argc, argv);
    sweepscope::ui::set_up_application();
    if (const auto problem = sweepscope::ui::opengl_problem()) {
        std::cerr << *problem << '\n';
        return 2;
    }
    return RUN_ALL_TESTS();
}
