import numpy as np
import statsmodels.api as sm


def ordinary_fit(user):
    *features, y = (column.values for column in user.session.data.table.columns)
    return sm.OLS(y, sm.add_constant(np.column_stack(features))).fit()


def model_panel(user, name):
    user.click(user.space.switcher.buttons["model"])
    return user.board.panel(name)
