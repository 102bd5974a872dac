console.log(new Map([[1, 2]]).keys().map((key) => key));
