"use strict";
total = 0;
