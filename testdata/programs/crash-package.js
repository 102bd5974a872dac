const _ = require("lodash");
