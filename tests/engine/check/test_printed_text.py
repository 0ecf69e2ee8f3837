"""Numbers are read as the usual tools print them."""

import numpy as np
import pandas as pd
import pytest

from engine.base.errors import InputError
from engine.check.figures import Figures, figure
from engine.check.log_file import is_history, read_log
from engine.check.printed_text import END, UNSAID, read_log_text, read_output, read_single
from tests.engine.support import table_of

THETA = np.array([-3.25, 1.125])


def plain(found):
    thetas = [(step, [each.value for each in theta]) for step, theta in found.thetas]
    return thetas, [(step, cost.value) for step, cost in found.costs]


@pytest.mark.parametrize(
    "text",
    [
        "-3.25,1.125",
        "−3.25，1.125",
        "-3,25 1,125",
        "-3,25; 1,125",
        str(THETA),
        repr(THETA),
        repr(THETA.astype(np.float32)),
        str(THETA[:, None]),
        "matrix([[-3.25 ,  1.125]])",
        str(list(THETA)),
        str(tuple(THETA.tolist())),
        str(pd.Series(THETA, name="theta")),
        str(pd.DataFrame(THETA)),
        str(pd.DataFrame([THETA])),
        "Out[12]: array([-3.25 ,  1.125])",
        "tensor([-3.2500,  1.1250], requires_grad=True)",
        "theta =\n\n  -3.2500\n   1.1250\n",
        "theta = 2×1\n  -3.2500\n   1.1250",
        "ans =\n Columns 1 through 2:\n  -3.2500   1.1250",
        "theta =\r\n\r\n   1.0e+02 *\r\n\r\n   -0.0325\r\n    0.01125",
        "[1] -3.250  1.125",
        "       [,1]\n[1,] -3.250\n[2,]  1.125",
        "Theta found by gradient descent: -3.250000 1.125000",
        "Theta found by gradient descent:\n-3.25\n1.125\n"
        "Expected theta values (approx)\n -3.6\n 1.2",
        "theta0 = -3.25, theta1 = 1.125",
        "theta[0]: -3.25\ntheta[1]: 1.125",
        "theta(1) = -3.25\ntheta(2) = 1.125",
        "θ₀ = -3.25  θ₁ = 1.125",
        "w: [1.125], b: -3.25",
        "slope = 1.125\nintercept = -3.25",
        "alpha = 0.01\nlearned parameters: [-3.25 1.125]",
        "h(x) = -3.25 + 1.125x",
        "y = 1.125 * x - 3.25",
        "最终参数：[-3.25 1.125]",
    ],
)
def test_a_theta(text):
    assert plain(read_output(text, 2, 97)) == ([(END, [-3.25, 1.125])], [])


def test_thousands_marks_are_told_from_commas_by_the_count():
    assert plain(read_output("334,302.06, 100,087.12", 2, 9))[0] == [(END, [334302.06, 100087.12])]
    assert plain(read_output("334,302,100", 3, 9))[0] == [(END, [334, 302, 100])]
    assert read_single("$293,081.46").value == 293081.46
    assert read_single("J = 32,07").value == 32.07


def test_a_common_factor_scales_the_last_digit_too():
    (_, theta), *_ = read_output("1.0e+05 *\n 3.3430\n 0.0367", 2, 9).thetas
    assert [(each.value, each.unit) for each in theta] == [(334300, 10), (3670, 10)]


def test_all_that_an_exercise_printed():
    text = """Testing the cost function ...
With theta = [0 ; 0]
Cost computed = 31.500000
Expected cost value (approx) 31.50
With theta = [-1 ; 2]
Cost computed = 50.250000
Running Gradient Descent ...
Theta found by gradient descent:
-3.250000
1.125000
For population = 35,000, we predict a profit of 4519.767868"""
    assert plain(read_output(text, 2, 97)) == ([(END, [-3.25, 1.125])], [(UNSAID, 31.5)])


def test_progress_lines_and_then_the_result():
    text = """Iteration 0: Cost 6.74e+00 dj_dw: -6.5e+01, dj_db: -5.8e+00   w:  6.5e-01, b: 5.8e-02
Iteration  150: Cost 5.31e+00  dj_dw: -1.0e-01, dj_db:  5.0e-01   w:  9.0e-01, b:-1.0e+00
w,b found by gradient descent: 1.125 -3.25"""
    thetas, costs = plain(read_output(text, 2, 97))
    assert costs == [(0, 6.74), (150, 5.31)]
    assert thetas == [(0, [0.058, 0.65]), (150, [-1, 0.9]), (END, [-3.25, 1.125])]


@pytest.mark.parametrize(
    "text",
    [
        "step,J,theta_0,theta_1,verdict\n0,9.5,0,0,\n10,4.5,1.5,2.5,stopped-early",
        '"","iter","cost","theta0","theta1"\n"1",0,9.5,0,0\n"2",10,4.5,1.5,2.5',
        "epoch;loss;w;b\n0;9,5;0;0\n10;4,5;2,5;1,5",
        "   step    J  theta0  theta1\n0     0  9.5     0.0     0.0\n1    10  4.5     1.5     2.5",
        "# step J theta[0] theta[1]\n0 9.5 0 0\n10 4.5 1.5 2.5",
        "0\t9.5\t0\t0\n10\t4.5\t1.5\t2.5",
        "0,0,0,9.5\n10,1.5,2.5,4.5",
        "step 0: J = 9.5, theta = [0. 0.]\nstep 10: J = 4.5, theta = [1.5 2.5]",
    ],
)
def test_a_log(text):
    expected = [(0, [0, 0]), (10, [1.5, 2.5])], [(0, 9.5), (10, 4.5)]
    assert plain(read_log_text(text, 2)) == expected
    assert plain(read_output(text, 2, 97)) == expected


@pytest.mark.parametrize(
    "text", ["J\n9.5\n7.5\n6.5\n6.25", "9.5\n7.5\n6.5\n6.25", "[9.5 7.5 6.5\n 6.25]"]
)
def test_a_log_of_costs_alone(text):
    assert plain(read_log_text(text, 2)) == ([], [(0, 9.5), (1, 7.5), (2, 6.5), (3, 6.25)])


def test_numpy_leaves_out_the_middle_of_a_long_history():
    found = read_output("J_history = " + str(np.linspace(2000, 1, 2000)), 2, 97)
    assert plain(found) == ([], [(0, 2000), (1, 1999), (2, 1998)])


def test_a_log_with_the_wrong_number_of_columns_says_how_to_name_them():
    with pytest.raises(InputError, match=r"6 columns.*step, J, theta0"):
        read_log_text("0,1,2,3,4,5\n1,1,2,3,4,5", 2)


@pytest.mark.parametrize(
    ("text", "value", "fits"),
    [
        ("1.166", 1.1664, True),
        ("1.166", 1.1669, True),
        ("1.166", 1.1654, False),
        ("-1.166", -1.1669, True),
        ("1.166", 1.1671, False),
        ("1.1", 1.19, False),
        ("334300", 334302.06, True),
        ("nan", np.inf, True),
        ("nan", 5.0, False),
        ("5.0", np.nan, False),
    ],
)
def test_a_figure_is_rounded_or_cut_off(text, value, fits):
    assert Figures([[figure(text)]]).printed_by(np.array([[value]]), np.zeros(1)).item() == fits


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("step J theta_0 theta_1", True),
        ("iteration cost", True),
        ("theta0 theta1", True),
        ("theta r", False),
        ("area cost", False),
        ("i j k", False),
        ("step cost weight age height", False),
    ],
)
def test_a_history_is_told_from_data_by_its_header(names, expected):
    assert is_history(table_of({name: [1, 2, 4] for name in names.split()})) == expected


def test_a_log_as_powershell_saves_it(tmp_path):
    (tmp_path / "log.txt").write_bytes("step,J\r\n0,9.5\r\n1,7.5\r\n".encode("utf-16"))
    assert plain(read_log_text(read_log(tmp_path / "log.txt"), 2))[1] == [(0, 9.5), (1, 7.5)]


@pytest.mark.parametrize(
    "result", ["theta: [-3.25 1.125]", "[-3.25 1.125]", "[[-3.25]\n [1.125]]", "w: 1.125\nb: -3.25"]
)
def test_a_theta_after_a_log_of_costs_is_the_result(result):
    text = f"Iteration 0: cost 6.74\nIteration 100: cost 5.31\n{result}"
    assert plain(read_output(text, 2, 97)) == ([(END, [-3.25, 1.125])], [(0, 6.74), (100, 5.31)])
